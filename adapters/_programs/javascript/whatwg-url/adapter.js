
// jsdom's whatwg-url, through its documented exports only.
const whatwg = require("whatwg-url");
const apiOperations = urlOperations(whatwg);

/**
 * Parses a USVString, which is what the low-level functions take, into a URL record.
 * @param {string} url
 * @param {object} [options]
 */
function parseRecord(url, options) {
  return whatwg.parseURL(url.toWellFormed(), options) ?? reject();
}

/** @param {Fields} input */
function parseWithEncoding(input) {
  if (input.encoding === undefined) return apiOperations["url.parse"](input);
  const baseURL = input.base === undefined ? null : parseRecord(input.base);
  const record = parseRecord(input.url, { baseURL, encoding: input.encoding });
  // A record has no getters, so they are read from its serialization.
  const href = whatwg.serializeURL(record);
  return { ...getters(new whatwg.URL(href)), href };
}

/** @param {Fields} input */
function validate(input) {
  let baseURL = null;
  if (input.base !== undefined) {
    baseURL = whatwg.parseURL(input.base.toWellFormed()) ?? decline("validation needs a base that parses");
  }
  const { validationErrors } = whatwg.parseURLWithValidationErrors(input.url, { baseURL });
  return { errors: [...new Set(validationErrors)].sort(), valid: whatwg.isValidURLString(input.url, { baseURL }) };
}

/** @param {Fields} input */
function equals(input) {
  const [url, other] = [input.url, input.other].map((text) => whatwg.serializeURL(parseRecord(text), input.excludeFragments));
  return { equal: url === other };
}

serve({
  name: "whatwg-url",
  version: require("whatwg-url/package.json").version,
  operations: {
    ...apiOperations,
    "url.parse": parseWithEncoding,
    "url.validate": validate,
    "url.equals": equals,
    "percent.decode": (input) => ({ bytes: [...whatwg.percentDecodeString(input.text)] }),
  },
});
