export { paperPdf } from './paper.ts';
export { scriptPdf } from './script.ts';
