import * as z from 'zod';
import { editSchema } from '../../model/edits';
import { CLIENT_IDS } from '../../connect/types';

const path = z.string().min(1);
const id = z.string().min(1);
const mode = z.enum(['tracked', 'direct']);
const nothing = z.strictObject({});
const about = z.strictObject({ path });
const client = z.enum(CLIENT_IDS);
const access = z.strictObject({ client, roots: z.array(path), readOnly: z.boolean() });

export const settingsSchema = z.strictObject({
  /** The name that decisions, revisions and comments bear. It defaults to the system's user. */
  reviewerName: z.string().trim().min(1).max(200),
  theme: z.enum(['system', 'light', 'dark']),
  language: z.enum(['system', 'en', 'ko']),
});

/** The arguments of what the window asks about documents. `ServiceResults` says what each does. */
export const serviceSchemas = {
  home: nothing,
  updateSettings: settingsSchema.partial(),
  open: about,
  close: about,
  focus: z.strictObject({ path: path.nullable() }),
  content: about,
  review: about,
  media: about.extend({ name: id }),
  decide: about.extend({
    decisions: z.array(
      z.strictObject({ id, status: z.enum(['pending', 'accepted', 'rejected']), note: z.string().optional() }),
    ),
  }),
  reword: about.extend({ id, text: z.string().nullable() }),
  suggest: about.extend({ version: id, edit: editSchema }),
  request: about.extend({ text: z.string().trim().min(1), block: id.optional(), quote: z.string().optional() }),
  withdrawRequest: about.extend({ id }),
  share: about.extend({ shared: z.boolean() }),
  setMode: about.extend({ mode }),
  save: about.extend({ mode, copyTo: path.optional(), ignoreLock: z.boolean().optional() }),
  outsideChange: about,
  resolveOutsideChange: about.extend({ action: z.enum(['keep', 'restore']) }),
  compare: about.extend({ otherPath: path }),
  history: about,
  undoSave: about.extend({ id }),
  exportReceipt: about.extend({ id, outputPath: path }),
  exportReport: about.extend({ outputPath: path }),
  forget: about,
  pages: about.extend({ changeIds: z.array(id) }),
};

/** The arguments of what the window asks of the machine that the documents are on. See `MachineResults`. */
export const machineSchemas = {
  sync: about.extend({ cursor: id.optional() }),
  glimpse: about,
  samples: nothing,
  openSample: z.strictObject({ id }),
  receiveFile: z.strictObject({ name: id, base64: z.string() }),
  browse: z.strictObject({ folder: path.optional() }),
  reveal: about.extend({ how: z.enum(['open', 'folder']) }),
  connections: nothing,
  previewConnection: access,
  testConnection: access,
  connect: access,
  disconnect: z.strictObject({ client }),
};

export const methodSchemas = { ...serviceSchemas, ...machineSchemas };

export type ServiceMethod = keyof typeof serviceSchemas;
export type MachineMethod = keyof typeof machineSchemas;
export type Method = keyof typeof methodSchemas;
export type Args<M extends Method> = z.infer<(typeof methodSchemas)[M]>;
export type Settings = z.infer<typeof settingsSchema>;
