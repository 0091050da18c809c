// The kernels have no heap and no mutable statics: every thread runs them on the one shared memory.
export { centersBytes, describeCenters, ownCenterDistances, reassignRows } from './centers';
export { addSlotTerms, distanceBlock, finishDistances, reducedDistances } from './distances';
export { addScaled, dotProducts, weighMinima } from './products';
export * from './jacobi';
export * from './silhouette';
export * from './density';
export * from './forest';
export * from './influence';
export * from './linkage';
export * from './medoids';
export { findRecordStarts, splitCells } from './records';
export * from './search';
export { sketchPanels, sketchWords } from './sketch';
export { mixtureStep } from './mixture';
export * from './closeness';
export * from './company';
export * from './misses';
export * from './zero';
