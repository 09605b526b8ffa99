export { type Pinned, pinEdits } from './batch';
export { isCommenting } from '../operations';
export { rebaseStep, rewordStep } from './rebase';
export { intersects, type Plan, planStep } from './step';
