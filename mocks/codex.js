#!/usr/bin/env node
// Stands in for the Codex program, for the SDK's `codexPathOverride`. The prompt is the lines of JSON to give back.
process.stdin.pipe(process.stdout);
