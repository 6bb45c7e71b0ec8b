import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

const [USER, PASSWORD] = ["shop", "p@ss word"];

const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });

/** A real SMTP server that wants a password. Set `fault` to the code that it should refuse with, or to `"hangs"`. */
export async function startMailServer() {
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ username, password }, _session, done) =>
      username === USER && password === PASSWORD ? done(null, { user: USER }) : done(refusal(535, "Wrong password")),
    onRcptTo({ address }, _session, done) {
      mail.requests++;
      if (mail.fault !== "hangs") done(mail.fault && refusal(mail.fault, `Cannot take mail for <${address}>`));
    },
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      mail.received.push({
        ...(await simpleParser(stream)),
        greeting: hostNameAppearsAs,
        recipients: envelope.rcptTo.map(({ address }) => address),
      });
      done();
    },
  });
  // A client that gives up resets its connection.
  server.on("error", () => undefined);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  const mail = {
    environment: {
      SMTP_URL: `smtp://${USER}:${encodeURIComponent(PASSWORD)}@127.0.0.1:${server.server.address().port}`,
      MAIL_FROM: "orders@shop.example",
    },
    received: [],
    requests: 0,
    fault: undefined,
    inboxOf: (email) => mail.received.filter(({ recipients }) => recipients.includes(email)),
    reset: () => Object.assign(mail, { received: [], requests: 0, fault: undefined }),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  return mail;
}
