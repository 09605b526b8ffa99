import * as z from 'zod';

export const path = z.string().min(1);
export const id = z.string().min(1);
export const about = z.strictObject({ path });
