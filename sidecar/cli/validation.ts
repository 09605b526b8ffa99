import { config } from 'zod/v4/core';

// A process checks few values of each kind, so compiling a schema costs more than it saves.
// This must run before any schema is made.
config({ jitless: true });
