import type { Mode, Tool } from '../tool';
import { applyChanges, discardChanges, getChanges, proposeEdits, waitForReview } from './changes';
import { listDocuments, serverInfo } from './discovery';
import { getComments } from './comments';
import { compareDocuments } from './comparing';
import { listTemplateTargets } from './targets';
import { findText, getOutline, readDocument } from './reading';
import { exportReceipt, listReceipts, verifyDocumentTool } from './receipts';
import { closeDocument, exportDocument, importDocument } from './transfer';

function listTools(canWrite: boolean): Tool[] {
  const tools = [
    serverInfo,
    listDocuments,
    getOutline,
    readDocument,
    findText,
    getComments,
    compareDocuments,
    listTemplateTargets,
    proposeEdits,
    getChanges,
    waitForReview,
    discardChanges,
    applyChanges,
    verifyDocumentTool,
    listReceipts,
    exportReceipt,
    importDocument,
    exportDocument(canWrite),
    closeDocument,
  ];
  return tools.filter((tool) => canWrite || !tool.writes);
}

const ALL_TOOLS = listTools(true);
const READING_TOOLS = listTools(false);

export function toolsFor(mode: Mode): readonly Tool[] {
  return mode === 'read-only' ? READING_TOOLS : ALL_TOOLS;
}
