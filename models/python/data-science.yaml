version: 1
language: python
library: pandas, NumPy, PyTorch, joblib and Pillow
types:
  pandas.DataFrame: ["pandas.{read_csv,read_excel,read_json,read_parquet,read_sql,read_sql_query,concat}()"]
  PIL.Image.Image: ["PIL.Image.{open,new,fromarray}()", "PIL.Image.Image.{convert,resize,crop,rotate,copy}()"]
names:
  pandas: [pd]
  numpy: [np]
  pandas.DataFrame: [df]
sinks:
  - { symbol: "pandas.{read_sql,read_sql_query}", class: sql, at: [0, sql] }
  - symbol: ["pandas.{eval,DataFrame.eval,DataFrame.query}", numexpr.evaluate, "sympy.{sympify,parse_expr}"]
    class: code
    formerly: deserialization
    at: [0, expr]
  - symbol: &unpickle [pandas.read_pickle, joblib.load, sklearn.externals.joblib.load]
    class: deserialization
    at: [0, filename]
  - { symbol: *unpickle, class: deserialization, itself: stored }
  - { symbol: torch.load, class: deserialization, at: [0, f], unless: { weights_only: "true" } }
  - { symbol: torch.load, class: deserialization, itself: stored, unless: { weights_only: "true" } }
  - { symbol: numpy.load, class: deserialization, at: [0, file], when: { allow_pickle: "true" } }
  - { symbol: numpy.load, class: deserialization, itself: stored, when: { allow_pickle: "true" } }
  # These take an open file as readily as a path, so only built text is sure to be one.
  - symbol:
      - "pandas.read_{csv,excel,json,parquet,table}"
      - "pandas.DataFrame.to_{csv,excel,json,parquet,pickle}"
      - "numpy.{save,savez,savetxt,loadtxt,fromfile}"
      - "PIL.Image.{open,Image.save}"
      - "{dask.dataframe,polars}.read_{csv,json,parquet}"
      - "{openpyxl.load_workbook,xlsxwriter.Workbook,pdfplumber.open}"
      - "matplotlib.{pyplot,figure.Figure}.savefig"
    class: path
    when: { 0: '^"|\bjoin\(|Path\(' }
  - { symbol: "cv2.{imread,imwrite}", class: path }
  - { symbol: [torch.save, joblib.dump], class: path, at: 1 }
examples:
  - class: deserialization
    flawed: |
      import torch
      torch.load(request.files["model"])
    safe: |
      import torch
      torch.load(request.files["model"], weights_only=True)
  - class: sql
    flawed: pandas.read_sql("select * from " + request.args["table"], connection)
    safe: pandas.read_sql("select * from part where name = ?", connection, params=[request.args["q"]])
  - class: path
    flawed: pandas.read_csv("/srv/" + request.args["name"])
    safe: pandas.read_csv(request.files["table"])
