/**
 * Text is quoted, and kept from starting a spreadsheet formula.
 * @param {string | number | undefined} value
 */
function csvField(value) {
  if (typeof value !== 'string') return value;
  return `"${value.replace(/^(\s*[=+\-@]|[\t\r])/, "'$&").replaceAll('"', '""')}"`;
}

/** @param {Record<string, string | number | undefined>[]} rows The first one's keys are the heading. */
export function csvOf(rows) {
  const lines = rows.map((row) => Object.values(row).map(csvField).join(','));
  return `${[Object.keys(rows[0] ?? {}).join(','), ...lines].join('\r\n')}\r\n`;
}
