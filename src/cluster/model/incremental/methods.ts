import type { ClusteringMethod } from '../../method';
import { cobweb } from './cobweb';
import { som } from './som';

export const incrementalMethods: ClusteringMethod[] = [cobweb, som];
