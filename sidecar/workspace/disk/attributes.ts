import { readFileSync, writeFileSync } from 'node:fs';
import { ifPossible } from './system-errors';
import { runPowerShell, runTool, windowsTool } from './system-tools';

// What a system keeps about a file beside its bytes and its mode. Node has no calls for most of it, and not every disk
// can hold it, so each function does what the system allows. The target exists, and its content is written afterwards.

const QUARANTINE = 'com.apple.quarantine';

const COPY_ACCESS_LIST = [
  "$rules = [IO.File]::GetAccessControl($env:COUNTERSIGN_SOURCE, 'Access').GetSecurityDescriptorSddlForm('Access')",
  '$list = New-Object Security.AccessControl.FileSecurity',
  "$list.SetSecurityDescriptorSddlForm($rules, 'Access')",
  '[IO.File]::SetAccessControl($env:COUNTERSIGN_TARGET, $list)',
].join('; ');

/** The mark of a file that was mailed or downloaded, for which Office opens it in Protected View. */
export async function copyOriginMark(source: string, target: string, platform = process.platform): Promise<void> {
  if (platform === 'win32') {
    const streamOf = (file: string): string => `${file}:Zone.Identifier`;
    await ifPossible(() => writeFileSync(streamOf(target), readFileSync(streamOf(source))));
  } else if (platform === 'darwin') {
    const mark = await runTool('/usr/bin/xattr', ['-p', QUARANTINE, source]);
    if (mark) await runTool('/usr/bin/xattr', ['-w', QUARANTINE, mark.trim(), target]);
  }
}

/** The access list and the origin mark, for a file that takes the source's place. It may leave bytes in the target. */
export async function copyAttributes(source: string, target: string): Promise<void> {
  if (process.platform === 'win32') {
    await copyOriginMark(source, target);
    if (!(await hasOwnAccessRules(source))) return;
    await runPowerShell(COPY_ACCESS_LIST, { COUNTERSIGN_SOURCE: source, COUNTERSIGN_TARGET: target });
  } else if (process.platform === 'darwin') {
    await runTool('/bin/cp', ['-p', source, target]);
  } else {
    await runTool('/bin/cp', ['--attributes-only', '--preserve=mode,xattr', source, target]);
  }
}

/** PowerShell is slow to start, and most files have only the rules that they inherit, which icacls marks with (I). */
async function hasOwnAccessRules(file: string): Promise<boolean> {
  const rules = await runTool(windowsTool('System32', 'icacls.exe'), [file]);
  return rules === undefined || /:\((?!I\))/.test(rules);
}
