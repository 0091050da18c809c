export { readShared } from '../analysis/read-shared';
