// The bonus rounds' solvers. They race in the quiz's worker, which is handed this module compiled.

import init from '../../../pkg/solvers/core.js';
import wasmUrl from '../../../pkg/solvers/core_bg.wasm?url';
import { loaderOf } from '../compile.js';

export { solverListing } from '../../../pkg/solvers/core.js';

export const loadSolvers = loaderOf(wasmUrl, init);
