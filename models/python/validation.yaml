version: 1
language: python
library: pydantic, marshmallow, WTForms and slugs
types:
  wtforms.Form: ["flask_wtf.{FlaskForm,Form}"]
sources:
  - symbol: ["wtforms.{String,TextArea,Hidden,Password,Search,URL,File}Field.data", wtforms.Form.data]
    trust: remote
  - { symbol: flask_wtf.file.FileField.data, trust: remote }
convertedFields:
  - extends: [pydantic.BaseModel, sqlmodel.SQLModel, ninja.Schema]
    types: ^(int|float|bool|Decimal|UUID\d?|date|time|datetime|(Positive|NonNegative)Int|Optional|Union|[Ll]ist|None|typing)$
propagators:
  - symbol: ["*.{model_dump,model_copy}", "pydantic.BaseModel.{dict,copy,model_dump,model_copy}"]
    from: receiver
    as: same
  - { symbol: ["*.model_dump_json", "pydantic.BaseModel.{json,model_dump_json}"], from: receiver }
  - { symbol: "pydantic.BaseModel.{model_validate,model_validate_json,parse_obj,parse_raw}", from: 0, as: same }
  - { symbol: "marshmallow.Schema.{load,loads,dump}", from: 0, as: same }
  - { symbol: [unidecode.unidecode, "jwt.decode"], from: 0, unless: { key: ., 1: . } }
sanitisers:
  - { symbol: [slugify.slugify, bson.ObjectId, bson.objectid.ObjectId, dateutil.parser.parse], classes: all }
guards:
  - { symbol: "validators.{ipv4,ipv6,uuid,slug,domain,hostname}", test: plain, subject: 0 }
  - { symbol: "*.validate_on_submit", test: nothing }
  - symbol: ["pydantic.{Field,constr}", "fastapi.{Query,Path,Form,Body,Header}"]
    test: validates
    when: { call: '\b(pattern|regex): ' }
examples:
  - class: command
    flawed: |
      from pydantic import BaseModel
      class Job(BaseModel):
          name: str
      os.system("du " + Job.model_validate(request.json).name)
    safe: |
      from slugify import slugify
      os.system("du " + slugify(request.json["name"]))
  - class: command
    flawed: |
      from fastapi import FastAPI
      from pydantic import BaseModel
      from typing import Optional
      class Job(BaseModel):
          number: Optional[str] = None
      @FastAPI().post("/")
      def stop(job: Job):
          os.system(f"kill {job.number}")
    safe: |
      from fastapi import FastAPI
      from pydantic import BaseModel
      class Job(BaseModel):
          number: Optional[int] = None
          signal: int | None
      @FastAPI().post("/")
      def stop(job: Job):
          os.system(f"kill -{job.signal} {job.number}")
