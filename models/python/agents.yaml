version: 1
language: python
library: Language models' answers, and the tools that they call
sources:
  # Whoever gets text into a prompt may choose the answer.
  - symbol:
      - "openai.{OpenAI,AsyncOpenAI,AzureOpenAI}.{chat.completions,completions,responses}.create"
      - "openai.{ChatCompletion,Completion}.create"
      - "anthropic.{Anthropic,AsyncAnthropic}.messages.create"
      - "{litellm.completion,litellm.acompletion,ollama.chat,ollama.generate}"
      - "llm.Model.{invoke,ainvoke,predict,apredict,run,arun,complete,acomplete,chat,generate}"
    trust: stored
names:
  llm.Model: [llm, _llm, llm_chain]
entryPoints:
  - annotated: ["{langchain,langchain_core}.tools.tool", "{langchain.agents,smolagents,crewai.tools}.tool"]
    inputs: all
    except: &converted ':\s*(int|float|bool)\b'
    guessed: true
  - {
      extends: "{langchain,langchain_core,crewai}.tools.BaseTool",
      named: ^_a?run$,
      inputs: all,
      except: *converted,
      guessed: true,
    }
sinks:
  - symbol: "langchain_experimental.{utilities,utilities.python}.PythonREPL.run"
    class: code
  - symbol: "{langchain,langchain_core}.prompts.{,Chat}PromptTemplate.from_template"
    class: code
    review: true
    when: { template_format: jinja2 }
examples:
  - class: code
    review: true
    flawed: |
      import json
      import pandas
      from openai import OpenAI
      answer = OpenAI().responses.create(input="Which rows?").output_text
      pandas.eval(answer)
    safe: |
      import json
      import pandas
      from openai import OpenAI
      answer = OpenAI().responses.create(input="Which rows?").output_text
      json.loads(answer)
  - class: ssrf
    review: true
    flawed: |
      import requests
      from langchain_core.tools import tool
      @tool
      def read(page: str):
          return requests.get(page).text
    safe: |
      import requests
      from langchain_core.tools import tool
      @tool
      def read(page: str):
          return requests.get("https://example.org/", params={"page": page}).text
