// Usage: node run.mjs MODULE JOB. Prints the module's answer to the job.
import { readFileSync } from "node:fs";

const [modulePath, jobPath] = process.argv.slice(2);
const compiled = new WebAssembly.Module(readFileSync(modulePath));
const job = readFileSync(jobPath);

// macroquad's loader supplies only `env`, so any other import would stop the page from loading.
const foreign = WebAssembly.Module.imports(compiled).filter((entry) => entry.module !== "env");
if (foreign.length > 0) {
  console.error(`imports outside env: ${foreign.map((entry) => `${entry.module}.${entry.name}`).join(", ")}`);
  process.exit(1);
}

const bytes = (at, length) => new Uint8Array(instance.exports.memory.buffer, at, length);
const instance = new WebAssembly.Instance(compiled, {
  env: {
    read_job: (at) => bytes(at, job.length).set(job),
    answer: (at, length) => console.log(new TextDecoder().decode(bytes(at, length))),
  },
});
instance.exports.run(job.length);
