#!/usr/bin/env node
import './validation';
import { Argument, Command, CommanderError, Option } from 'commander';
import { VERSION } from '../ledger/version';
import { CLIENT_IDS } from '../connect/types';
import { describeError, EXIT, UsageError } from './outcome';

// Each command loads its own code, so that none pays for another's at start-up.

const program = new Command('countersign')
  .description('AI agents propose edits to a document, a person accepts or rejects each, and a receipt proves it.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

program
  .command('mcp')
  .description('serve MCP on stdio, for an agent')
  .option('--roots <dir...>', 'the folders that the agent may reach (default: the working folder)')
  .option('--read-only', 'offer only the tools that write nothing')
  .option('--auto-accept', 'accept every proposal without review; receipts say so')
  .option('--browser-window', 'where the app is not installed, open the review window in a browser')
  // For an AppImage's launcher: see connect/installation.ts.
  .addOption(new Option('--no-sandbox').hideHelp())
  .action(async (options) => (await import('./mcp')).mcp(options));

program
  .command('connect')
  .description("register the server in an agent's configuration; with no client, list them")
  .addArgument(new Argument('[client]').choices(CLIENT_IDS))
  .option('--roots <dir...>', 'the folders that the agent may reach (default: those it has already)')
  .option('--read-only', 'offer it only the tools that write nothing')
  .option('--print', 'print the configuration, and do not write it')
  .option('--test', 'start the server and list its tools, and do not write the configuration')
  .addOption(new Option('--remove', 'take the server out again').conflicts(['roots', 'readOnly', 'print', 'test']))
  .action(async (client, options) => (await import('./connect')).connect(client, options));

program
  .command('open')
  .description('open the review window')
  .argument('[file...]')
  .option('--browser', 'serve the window to a browser on this machine, and print its address')
  .option('--no-launch', 'with --browser: do not start the browser')
  .action(async (files, options) => (await import('./open')).open(files, options));

program
  .command('verify')
  .description('check files against their receipts; exit 0 only if all are verified')
  .argument('<file...>')
  .option('--receipt <file>', 'use this receipt, and not the stored ones')
  .option('--original <file>', 'check that the receipts lead from this file to the one verified')
  .option('--trust <key>', 'demand this signer; repeat it for several', (key, keys?: string[]) => [
    ...(keys ?? []),
    key,
  ])
  .option('--replay', 'apply the recorded edits to the baseline, and compare the outcome with the file')
  .option('--json', 'print a line of JSON for each file')
  .action(async (files, options) => (await import('./verify')).verify(files, options));

program
  .command('digest')
  .description('print the canonical digest of each file')
  .argument('<file...>')
  .action(async (files) => (await import('./digest')).digest(files));

program
  .command('key')
  .description('print the public key that signs your receipts, for verify --trust')
  .action(async () => (await import('./verify')).printKey());

program
  .command('convert')
  .description("convert a file to the format of the output's extension; never overwrites")
  .argument('<in>')
  .argument('<out>')
  .action(async (input, output) => (await import('./convert')).convertFile(input, output));

program
  .command('redline')
  .description('write the differences of two Word or two HWPX files as tracked changes; never overwrites')
  .argument('<old>')
  .argument('<new>')
  .argument('<out>')
  .option('--author <name>', 'whose the changes are (default: your name in the window)')
  .option('--table', 'write the old and new clauses in two columns instead, as .docx or .hwpx')
  .action(async (older, newer, output, options) => (await import('./redline')).redline(older, newer, output, options));

program
  .command('clean')
  .description('write a copy that is safe to send, also as .hwp or .pdf; never overwrites')
  .argument('<in>')
  .argument('<out>')
  .option('--keep-changes', 'leave the tracked changes as they are')
  .option('--keep-comments', 'leave all the comments')
  .option('--keep-comment <ids...>', 'leave just these comments')
  .action(async (input, output, options) => (await import('./sending')).clean(input, output, options));

program
  .command('changes')
  .description("write a file's tracked changes as a table, in .docx or .hwpx; never overwrites")
  .argument('<in>')
  .argument('<out>')
  .option('--from <old>', 'list the differences from an older version instead')
  .option('--keep-comments', 'add the comments on what changed')
  .option('--keep-comment <ids...>', 'add just these comments')
  .action(async (input, output, options) => (await import('./sending')).changes(input, output, options));

program
  .command('serve-window', { hidden: true })
  .action(async () => (await import('../review/transports/parent')).serveParent());

program.addHelpText(
  'after',
  `
Environment:
  COUNTERSIGN_HOME              journals, receipts and the key (default: ~/.countersign)
  COUNTERSIGN_ROOTS             as --roots, separated as in PATH
  COUNTERSIGN_READ_ONLY         1 or true, as --read-only
  COUNTERSIGN_IMPORT_MAX_BYTES  the largest file that an agent may import (default: 25 MiB)

Exit codes: 0 success, 1 failure, 2 usage.

본 제품은 한글과컴퓨터의 한글 문서 파일(.hwp) 공개 문서를 참고하여 개발하였습니다.`,
);

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  console.error(`countersign: ${describeError(error)}`);
  return error instanceof UsageError ? EXIT.usage : EXIT.failure;
}

// Left to itself, commander would read the arguments differently under Electron.
program.parseAsync(process.argv.slice(2), { from: 'user' }).catch((error: unknown) => {
  process.exitCode = exitCodeFor(error);
});
