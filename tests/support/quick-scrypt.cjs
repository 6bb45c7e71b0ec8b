// Preloaded into the tests and the shops that they start. A hash at full cost takes a third of a second, and the
// tests make hundreds. A password that starts with "real " is still hashed at full cost.
const crypto = require("node:crypto");

const { scrypt } = crypto;
crypto.scrypt = (password, salt, length, options, done) =>
  scrypt(password, salt, length, password.startsWith("real ") ? options : { ...options, N: 256 }, done);
require("node:module").syncBuiltinESMExports();

process.env.TEST_PRELOAD = `--require ${JSON.stringify(__filename)}`;
