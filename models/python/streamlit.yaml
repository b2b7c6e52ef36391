version: 1
language: python
library: Streamlit and Dash
types:
  streamlit: ["streamlit.{sidebar,container(),columns(),tabs(),expander(),form(),empty()}"]
sources:
  - symbol:
      - "streamlit.{text_input,text_area,chat_input}"
      - "streamlit.{file_uploader,data_editor,query_params,experimental_get_query_params}"
      - "streamlit.context.{headers,cookies}"
    trust: remote
entryPoints:
  - { annotated: "dash.{callback,Dash.callback}", inputs: all }
sinks:
  - { symbol: "streamlit.{markdown,write,caption}", class: xss, at: [0, body], when: { unsafe_allow_html: "true" } }
  - { symbol: streamlit.components.v1.html, class: xss, at: [0, html] }
  - { symbol: streamlit.connection().query, class: sql, at: [0, sql] }
  - { symbol: dash.dcc.send_file, class: path }
examples:
  - class: xss
    flawed: |
      import streamlit as st
      st.markdown(st.query_params["name"], unsafe_allow_html=True)
    safe: |
      import streamlit as st
      st.markdown(st.query_params["name"])
  - class: sql
    flawed: |
      import streamlit as st
      st.connection("db").query(f"select * from part where name = '{st.text_input('Name')}'")
    safe: |
      import streamlit as st
      st.connection("db").query("select * from part where name = :n", params={"n": st.text_input("Name")})
  - class: path
    flawed: |
      from dash import callback, dcc
      @callback(Output("file", "data"), Input("name", "value"))
      def download(name):
          return dcc.send_file("/srv/" + name)
    safe: |
      from dash import callback, dcc
      @callback(Output("file", "data"), Input("name", "value"))
      def download(name):
          return dcc.send_file("/srv/report.csv", filename=name)
