#!/usr/bin/env node
import { command } from "../lib/command.mjs";
import { main } from "./main.mjs";

await command(() => main(process.argv.slice(2)));
