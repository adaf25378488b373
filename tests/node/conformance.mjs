// Holds the tests' traffic against GitHub's published schemas. Usage: node conformance.mjs TRAFFIC_FOLDER
// Requests must be valid in full. The sandbox leaves fields out, so in responses and webhooks
// each field that is present must exist and have the right type.
import { readFileSync, readdirSync } from "node:fs";
import { Ajv } from "ajv";
import { buildSchema, executeSync, getNamedType, isLeafType, parse, validate } from "graphql";

/** @typedef {{method: string, path: string, request: any, status: number, response: any}} Call */
/** @typedef {{event: string, payload: any}} Delivery */

/** @param {string} path */
const packaged = (path) => readFileSync(new URL(`node_modules/@octokit/${path}`, import.meta.url), "utf8");
const rest = JSON.parse(packaged("openapi/generated/api.github.com.json"));
const webhooks = JSON.parse(packaged("openapi-webhooks/generated/api.github.com.json"));
const graph = buildSchema(packaged("graphql-schema/schema.graphql"), { assumeValid: true });
const ajv = new Ajv({ strict: false, validateFormats: false });

/**
 * @param {any} root
 * @param {any} schema
 * @returns {any[]} the schema and those that it is composed of
 */
function forms(root, schema) {
  if (schema.$ref) {
    return forms(root, schema.$ref.split("/").slice(1).reduce((/** @type {any} */ at, /** @type {string} */ key) => at[key], root));
  }
  return [schema, ...[schema.allOf, schema.oneOf, schema.anyOf].flatMap((parts) => parts ?? []).flatMap((part) => forms(root, part))];
}

/**
 * @param {any} root
 * @param {any[]} schemas
 * @param {any} value
 * @param {string} where
 * @returns {string[]} the fields of `value` that are unknown or of the wrong type
 */
function strays(root, schemas, value, where) {
  const all = schemas.flatMap((schema) => forms(root, schema));
  const types = all.flatMap((form) => [form.type ?? [], form.nullable ? "null" : []].flat());
  const type = value === null ? "null" : Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : typeof value;
  if (all.length === 0) return [`${where} is not in the schema`];
  if (types.length > 0 && !types.includes(type) && !(type === "integer" && types.includes("number"))) return [`${where} is ${type}`];
  if (type === "array") return value.flatMap((/** @type {any} */ item) => strays(root, all.flatMap((form) => form.items ?? []), item, `${where}[]`));
  if (type !== "object") return value === null || all.some((form) => form.type && (form.enum ?? [value]).includes(value)) ? [] : [`${where} is ${value}`];
  const inner = (/** @type {string} */ key) => all.flatMap((form) => form.properties?.[key] ?? (form.additionalProperties || []));
  return Object.entries(value).flatMap(([key, field]) => (inner(key).includes(true) ? [] : strays(root, inner(key), field, `${where}.${key}`)));
}

const routes = Object.keys(rest.paths)
  .sort((a, b) => a.split("{").length - b.split("{").length)
  .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{[^}]+\}/g, "[^/]+")}$`) }));

/** @param {Call} call */
function checkRest({ method, path, request, status, response }) {
  const url = new URL(path, "http://sandbox");
  const route = routes.find(({ template, pattern }) => pattern.test(url.pathname) && rest.paths[template][method.toLowerCase()]);
  if (!route) return [`${method} ${url.pathname} is no route`];
  const [operation, name] = [rest.paths[route.template][method.toLowerCase()], `${method} ${route.template}`];
  const parameters = (operation.parameters ?? []).map((/** @type {any} */ parameter) => forms(rest, parameter)[0].name);
  const faults = [...url.searchParams.keys()].filter((key) => !parameters.includes(key)).map((key) => `${name} has no parameter ${key}`);
  const body = operation.requestBody?.content["application/json"].schema;
  if (body && request) {
    operation.validator ??= ajv.compile({ ...body, components: { schemas: rest.components.schemas } });
    const { validator } = operation;
    faults.push(...(validator(request) ? [] : [`${name}: ${ajv.errorsText(validator.errors)}`]), ...strays(rest, [body], request, `${name} request`));
  }
  if (status >= 300) return faults;
  const answer = operation.responses[status];
  if (!answer) return [...faults, `${name} never answers ${status}`];
  const schema = forms(rest, answer)[0].content?.["application/json"].schema;
  return [...faults, ...(schema ? strays(rest, [schema], response, `${name} response`) : [])];
}

/** @type {Map<string, {document: import("graphql").DocumentNode, faults: string[]}>} */
const queries = new Map();

/**
 * Runs the query on GitHub's schema with the sandbox's answer as its data, which checks variables and types.
 * @param {Call} call
 */
function checkGraph({ request, status, response }) {
  if (!queries.has(request.query)) {
    const document = parse(request.query);
    queries.set(request.query, { document, faults: validate(graph, document).map((error) => error.message) });
  }
  const { document, faults } = /** @type {NonNullable<ReturnType<typeof queries.get>>} */ (queries.get(request.query));
  if (status !== 200 || faults.length > 0) return faults;
  /** @type {string[]} */
  const wrong = [];
  const result = executeSync({
    schema: graph,
    document,
    rootValue: response.data,
    variableValues: request.variables,
    fieldResolver(source, _arguments, _context, { path, returnType, fieldName }) {
      const [value, type] = [source?.[path.key], getNamedType(returnType)];
      const expected = { Int: "number", Boolean: "boolean" }[type.name] ?? "string";
      if (value != null && isLeafType(type) && typeof value !== expected) wrong.push(`${fieldName} is ${typeof value}`);
      // GitHub sends ids beyond 32 bits in fields that it types as Int.
      return fieldName === "databaseId" ? 1 : value;
    },
    typeResolver: (value, _context, _info, abstract) =>
      value.__typename ??
      (abstract.name === "Node" ? ("reviewThreads" in value || request.variables.id.startsWith("PR") ? "PullRequest" : "PullRequestReviewThread") : "entries" in value ? "Tree" : "text" in value || !Object.keys(value).length ? "Blob" : "Commit"),
  });
  return [...wrong, ...(result.errors ?? []).map((error) => error.message)];
}

/** @param {Delivery} delivery */
function checkDelivery({ event, payload }) {
  const name = `${event}-${payload.action}`.replaceAll("_", "-");
  const schema = webhooks.webhooks[name]?.post.requestBody.content["application/json"].schema;
  return schema ? strays(webhooks, [schema], payload, name) : [`${name} is no event`];
}

const folder = process.argv[2];
const [faults, counts] = [new Set(), { rest: 0, graphql: 0, webhooks: 0 }];
for (const file of readdirSync(folder)) {
  /** @type {{calls: Call[], deliveries: Delivery[]}} */
  const { calls, deliveries } = JSON.parse(readFileSync(`${folder}/${file}`, "utf8"));
  for (const call of calls) {
    const isGraph = call.path === "/graphql";
    counts[isGraph ? "graphql" : "rest"] += 1;
    (isGraph ? checkGraph(call) : checkRest(call)).forEach((fault) => faults.add(fault));
  }
  counts.webhooks += deliveries.length;
  deliveries.flatMap(checkDelivery).forEach((fault) => faults.add(fault));
}
faults.forEach((fault) => console.error(fault));
console.log(`${JSON.stringify(counts)}: ${faults.size} kinds of fault`);
process.exitCode = faults.size > 0 || Object.values(counts).includes(0) ? 1 : 0;
