const { exec } = require("node:child_process");

app.get("/greet", (req, res) => {
  res.send(`<p>${req.query.name}</p>`);
});

exports.archive = (req, res) => {
  exec(`tar cf out.tar ${req.body.folder}`);
};
