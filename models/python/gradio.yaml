version: 1
language: python
library: Gradio
types:
  gradio.Component:
    - "gradio.{Button,UploadButton,Textbox,Text,TextArea,Dropdown,Radio,Checkbox,CheckboxGroup,Slider,Number,Code}"
    - "gradio.{File,Files,FileExplorer,Image,Audio,Video,Gallery,Dataframe,Chatbot,Tab,TabItem,Timer,Blocks,on()}"
    - "gradio.Component.{click,change,submit,input,select,upload,blur,release,load,then,success}()"
sources:
  - { symbol: "gradio.Request.{query_params,path_params,headers,cookies}", trust: remote }
entryPoints:
  - passedTo:
      - "gradio.{Interface,ChatInterface}"
      - "gradio.Component.{click,change,submit,input,select,upload,blur,release,load,tick,then,success}"
    at: [0, fn]
    inputs: all
    except: &given 'Progress|Request\b|:\s*(int|float|bool)\b'
  - passedTo: "*.{click,change,submit,upload,then}"
    at: [0, fn]
    when: { imports: \bgradio\b }
    inputs: all
    except: *given
  - { passedTo: gradio.on, at: [1, fn], inputs: all, except: *given }
  - { annotated: ["gradio.{on,render}", "gradio.Component.{click,change,submit,upload}"], inputs: all, except: *given }
sinks:
  - { symbol: gradio.HTML, class: xss, at: [0, value] }
examples:
  - class: command
    flawed: |
      import os, gradio as gr
      def convert(name):
          os.system(f"convert {name} out.png")
      gr.Button("Go").click(convert, inputs=[gr.Textbox()])
    safe: |
      import subprocess, gradio as gr
      def convert(name):
          subprocess.run(["convert", "--", name, "out.png"])
      gr.Button("Go").click(convert, inputs=[gr.Textbox()])
  - class: xss
    flawed: |
      import gradio as gr
      gr.Interface(fn=lambda name: gr.HTML(f"<b>{name}</b>"), inputs="text", outputs="html")
    safe: |
      import gradio as gr
      gr.Interface(fn=lambda name: gr.Textbox(name), inputs="text", outputs="text")
