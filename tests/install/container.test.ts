import { execSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import { removeFolder, scratchFolder, startShop } from "../support/shop-process";
import { Visitor } from "../support/visitor";

// With no Docker engine, this carries out the Dockerfile's own instructions, with a folder as each stage's root.
// The base image is stood in for by this machine: its Node 24, and the Debian packages that it already has.

const scratch = scratchFolder();
afterAll(() => removeFolder(scratch));

const isRoot = process.getuid() === 0;
const NOBODY = 65_534;
const IGNORED = readFileSync(".dockerignore", "utf8").split("\n").filter(Boolean);

function replay(dockerfile) {
  const stages = new Map();
  let stage: object;
  const inside = (file, { root, workdir } = stage) => path.join(root, path.resolve(workdir, file));

  const steps = {
    FROM(image, _as, name = "final") {
      expect(image).toMatch(new RegExp(`^node:${process.versions.node.split(".")[0]}-`));
      stage = { root: path.join(scratch, name), workdir: "/", env: {} };
      stages.set(name, stage);
      mkdirSync(inside("/usr/local/bin"), { recursive: true });
    },
    WORKDIR(folder) {
      stage.workdir = folder;
      mkdirSync(inside("."), { recursive: true });
    },
    COPY(...words) {
      const from = words[0].startsWith("--from=") && stages.get(words.shift().slice("--from=".length));
      const target = words.pop();
      for (const source of words) {
        const to = inside(target.endsWith("/") ? target + path.basename(source) : target);
        const filter = (file) => Boolean(from) || !IGNORED.includes(path.relative(".", file));
        cpSync(from ? inside(source, from) : source, to, { recursive: true, verbatimSymlinks: true, filter });
      }
    },
    RUN(...words) {
      if (words[0] === "apt-get") return;
      const command = words
        .map((word) => (word.startsWith("/") ? inside(word) : word))
        .join(" ")
        .replace("-o node -g node", isRoot ? `-o ${NOBODY} -g ${NOBODY}` : "");
      const { NODE_ENV: _test, ...env } = process.env;
      execSync(command, { cwd: inside("."), env, stdio: "pipe" });
    },
    ENV(...pairs) {
      for (const [name, value] of pairs.map((pair) => pair.split("=")))
        stage.env[name] = value.startsWith("/") ? inside(value) : value;
    },
  };

  for (const line of dockerfile.replaceAll("\\\n", "").match(/^[A-Z].*/gm)) {
    const [instruction, ...words] = line.split(/ +/);
    if (steps[instruction]) steps[instruction](...words);
    else stage[instruction] = line.includes("[") ? JSON.parse(line.slice(line.indexOf("["))) : words[0];
  }
  return stage;
}

test("the Dockerfile's steps make a shop that takes an order, as another user and with only its volume writable", async () => {
  const image = replay(readFileSync("Dockerfile", "utf8"));
  const app = path.join(image.root, "app");
  expect(image).toMatchObject({ USER: "node", VOLUME: "/data" });
  for (const absent of ["node_modules/vite", "node_modules/typescript", "app/routes", "tests"]) {
    expect(existsSync(path.join(app, absent)), absent).toBe(false);
  }

  // The user must be able to run Node too, and this machine's may be in a private folder.
  const node = path.join(scratch, "node");
  cpSync(path.resolve(process.execPath, "../.."), node, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (file) => !/\/(include|share|node_modules)$/.test(file),
  });
  execSync(`chmod -R a+rX,a-w ${image.root} && chmod a+rX ${scratch} && chmod u+w ${image.env.DATA_DIR}`);
  const missing = path.join(scratch, "missing");
  const environment = {
    ...image.env,
    ...{ PATH: `${image.root}/usr/local/bin:${node}/bin:/usr/bin`, HOME: missing, TMPDIR: missing },
    // A Node from conda-forge would look for it in that private folder.
    OPENSSL_CONF: "/dev/null",
    ...{ DEMO: "1", HOST: "127.0.0.1", PORT: "0" },
  };
  const options = { cwd: app, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  const shop = await startShop(environment, { command: [...image.ENTRYPOINT, ...image.CMD], ...options });
  const run = ([program, ...args]) =>
    spawnSync(program, args, { ...options, env: { ...environment, PORT: new URL(shop.url).port } }).status;

  try {
    expect(run(image.HEALTHCHECK)).toBe(0);
    const visitor = new Visitor([shop.url]);
    const page = await visitor.request(`/order/${await visitor.buySomething()}`);
    expect(page.text).toContain("Your order has been placed");
    for (const [asset] of [/\/pictures\/[\w.-]+/, /\/assets\/[\w.-]+/].map((pattern) => pattern.exec(page.text))) {
      expect((await visitor.request(asset)).status, asset).toBe(200);
    }
    expect(run(["baqah", "backup", `${image.env.DATA_DIR}/shop.tar.gz`])).toBe(0);
    expect(shop.log.filter(({ level }) => level === "error")).toEqual([]);
  } finally {
    expect(await shop.stop()).toBe(0);
    execSync(`chmod -R u+w ${image.root}`);
  }
  expect(run(image.HEALTHCHECK)).toBe(1);
});
