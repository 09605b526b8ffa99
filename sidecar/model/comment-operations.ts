export { involvesComment } from './operations';
