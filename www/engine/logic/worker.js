import init from '../../../pkg/logic/core.js';
import { serve } from '../serve.js';

const api = {};

/** @typedef {typeof api} WorkerApi */

serve(init, api);
