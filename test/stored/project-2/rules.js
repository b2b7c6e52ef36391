exports.compile = (rule) => new Function("row", rule);
