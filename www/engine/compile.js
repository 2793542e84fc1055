import { simd } from 'wasm-feature-detect';

/**
 * Safari 16.4 and 16.5 report SIMD but miscompile it, which is known to be mended by 17.2. That
 * version also brought `CSS.highlights`, by which any browser on an iPhone can be dated.
 */
export function mayMiscompileSimd() {
  return navigator.vendor.startsWith('Apple') && !('highlights' in CSS);
}

/** Throws a message for the visitor if the browser cannot run the modules. */
export async function checkSupport() {
  if (typeof WebAssembly !== 'object') {
    throw new Error(
      'Ninefold needs WebAssembly, which this browser lacks or has turned off. ' +
        'Lockdown and “safer” modes often turn it off.',
    );
  }
  if (!(await simd())) {
    throw new Error(
      'Ninefold needs WebAssembly SIMD, which this browser or device lacks. ' +
        'A current Chrome, Firefox or Safari has it.',
    );
  }
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
export function failToDownload(cause) {
  throw new Error('Ninefold’s engine could not be downloaded. Check your connection.', { cause });
}

/** @param {string} url */
export function downloadOf(url) {
  return fetch(url)
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(response.status)))
    .catch(failToDownload);
}

/**
 * Throws a message for the visitor if the browser cannot run the module or cannot fetch it.
 * @param {string} url
 */
async function compile(url) {
  await checkSupport();
  // Not streamed: that fails on hosts that send .wasm files with the wrong type.
  return WebAssembly.compile(await downloadOf(url)).catch(failToDownload);
}

/**
 * A function that starts a module on this thread, once. A download that failed is tried again.
 * @param {string} url
 * @param {(source: { module_or_path: WebAssembly.Module }) => Promise<unknown>} init
 */
export function loaderOf(url, init) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let loading;
  return () => {
    loading ??= compile(url).then(
      (module) => init({ module_or_path: module }).then(() => module),
      (error) => {
        loading = undefined;
        throw error;
      },
    );
    return loading;
  };
}
