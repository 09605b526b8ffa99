import type { Mode, Tool } from '../tool';
import { applyChanges, discardChanges, getChanges, waitForReview } from './changes';
import { checkDocument } from './check';
import { getComments } from './comments';
import { compareDocuments } from './comparing';
import { proposeCopies } from './copies';
import { listDocuments, serverInfo } from './discovery';
import { proposeEdits } from './propose';
import { findText, getOutline, readDocument } from './reading';
import { exportReceipt, listReceipts, verifyDocumentTool } from './receipts';
import { listTemplateTargets } from './targets';
import { createDocumentTool } from './create';
import { exportDocument } from './export';
import { viewPage } from './pages';
import { closeDocument, importDocument } from './transfer';

function listTools(canWrite: boolean): Tool[] {
  const tools = [
    serverInfo,
    listDocuments,
    getOutline,
    readDocument,
    findText,
    getComments,
    compareDocuments,
    checkDocument,
    viewPage,
    listTemplateTargets,
    proposeEdits,
    proposeCopies,
    createDocumentTool,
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
