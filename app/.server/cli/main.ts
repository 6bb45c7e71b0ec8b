#!/usr/bin/env node
import { Command } from "commander";
import { ConfigError, readConfig } from "../config";

// React picks its build when first imported, so this comes before the commands are loaded.
process.env.NODE_ENV ??= "production";

const program = new Command("baqah").description("An English and Arabic gift and flower shop");

program
  .command("serve")
  .description("run the shop; environment variables configure it (see docs/configuration.md)")
  .option("--demo", "load the sample shop into an empty database, like DEMO=1")
  .action(async ({ demo }: { demo?: true }) => {
    const config = readConfig(demo ? { ...process.env, DEMO: "1" } : process.env);
    const { serve } = await import("./serve");
    await serve(config);
  });

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof ConfigError ? `baqah: ${error.message}` : error);
  process.exit(1);
});
