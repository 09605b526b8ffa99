const MB = 1024 * 1024;

export const LIMITS = {
  fileBytes: 500 * MB,
  xmlPartBytes: 256 * MB,
  inflatedBytes: 2048 * MB,
  zipEntries: 20_000,
  xmlDepth: 256,
  editsPerBatch: 1000,
  importBytes: 25 * MB,
  replyBytes: 32_000,
} as const;
