version: 1
language: python
library: logging and Loguru
types:
  logging.Logger: [logging.getLogger(), loguru.logger]
sanitisers:
  # They give nothing back, and a message that reads like SQL is none.
  - { symbol: "logging{,.Logger}.{debug,info,warning,error,exception,critical}", classes: all }
examples:
  - class: sql
    review: true
    flawed: |
      from flask import request
      store.submit(f"create user '{request.args['name']}'")
    safe: |
      import logging
      from flask import request
      logging.getLogger(__name__).error(f"could not create user '{request.args['name']}'")
