import * as z from 'zod';
import { about, id, path } from './arguments';
import { comparingSchemas } from './comparing';
import { decidingSchemas } from './deciding';
import { machineSchemas } from './machine';
import { sendingSchemas } from './sending';

const mode = z.enum(['tracked', 'direct']);
const nothing = z.strictObject({});

export const settingsSchema = z.strictObject({
  /** The name that decisions, revisions and comments bear. It defaults to the system's user. */
  reviewerName: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .regex(/^[^\p{Cc}\p{Cs}\ufffe\uffff]*$/u, 'A name cannot hold a control character.'),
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
  share: about.extend({ shared: z.boolean() }),
  setMode: about.extend({ mode }),
  save: about.extend({ mode, copyTo: path.optional(), ignoreLock: z.boolean().optional() }),
  outsideChange: about,
  resolveOutsideChange: about.extend({ action: z.enum(['keep', 'restore']), version: id.optional() }),
  history: about,
  undoSave: about.extend({ id }),
  exportReceipt: about.extend({ id, outputPath: path }),
  exportReport: about.extend({ outputPath: path }),
  forget: about,
  removeRecent: about,
  relocate: about.extend({ newPath: path }),
  repairJournal: about,
  ...decidingSchemas,
  ...comparingSchemas,
  ...sendingSchemas,
};

export const methodSchemas = { ...serviceSchemas, ...machineSchemas };

export type ServiceMethod = keyof typeof serviceSchemas;
export type MachineMethod = keyof typeof machineSchemas;
export type Method = keyof typeof methodSchemas;
export type Args<M extends Method> = z.infer<(typeof methodSchemas)[M]>;
export type Settings = z.infer<typeof settingsSchema>;
