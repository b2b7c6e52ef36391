version: 1
language: javascript
library: multer, formidable, busboy and express-fileupload
types:
  formidable.Form: ["formidable.{IncomingForm,Formidable,formidable(),IncomingForm()}", formidable(), multiparty.Form]
  busboy.Busboy: [busboy(), "@fastify/busboy", express.Request.busboy]
sources:
  # The server names the temporary file, so its path is no source.
  - symbol: "express.Request.{file,files}.{originalname,originalFilename,name,mimetype,fieldname,buffer,data}"
    trust: remote
  - { symbol: express.Request.files, trust: remote }
  - { symbol: [express.Request.fields, formidable.Form.parse], trust: remote }
  - { symbol: "Express.Multer.File.{originalname,mimetype,buffer}", trust: remote }
  # multer takes the folders off a name, unless `preservePath` is set.
  - { symbol: ["express.Request.file.originalname", Express.Multer.File.originalname], trust: remote, doubtFor: path }
entryPoints:
  - { passedTo: formidable.Form.parse, inputs: [1, 2] }
  - passedTo: ["{formidable.Form,busboy.Busboy,busboy}.on"]
    when: { 0: '^"(field|file|fileBegin|part)"$' }
    inputs: all
  - passedTo: multer.diskStorage
    at: [0.filename, 0.destination]
    types: [express.Request, Express.Multer.File, multer.store]
sinks:
  - { symbol: multer.store, class: path, at: 1, unless: { 1: originalname } }
  - { symbol: "*.mv", class: path, when: { imports: fileupload } }
sanitisers:
  - { symbol: "express.Request.files.{path,filepath,tempFilePath,filename,destination,size}", classes: all }
  - symbol: "*.{path,filepath,tempFilePath,newFilename}"
    classes: all
    when: { imports: '\b(formidable|multiparty|multer|koa-body)\b', receiver: '\bfiles?\b|\.parse\(' }
    unless: { receiver: '\b(fields|body|query|url)\b' }
examples:
  - class: path
    flawed: |
      const busboy = require("busboy");
      busboy({ headers, preservePath: true }).on("file", (field, file, info) => fs.createWriteStream("/srv/" + info.filename));
    safe: app.post("/", (req, res) => fs.unlinkSync(req.file.path));
  - class: path
    flawed: 'require("multer").diskStorage({ destination: (q, file, done) => done(null, "/srv/" + q.body.folder) });'
    safe: 'require("multer").diskStorage({ destination: (q, file, done) => done(null, "/srv") });'
  - class: path
    flawed: require("formidable")().parse(req, (error, fields, files) => fs.unlinkSync(fields.path));
    safe: require("formidable")().parse(req, (error, fields, files) => fs.unlinkSync(files.photo[0].filepath));
