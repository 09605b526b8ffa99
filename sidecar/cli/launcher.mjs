#!/usr/bin/env node
import { loadProgram } from './code-cache.mjs';

// The program gets this file's name as its own, which is the one to give an agent's client.
loadProgram(__dirname).runInThisContext()({}, require, {}, __filename, __dirname);
