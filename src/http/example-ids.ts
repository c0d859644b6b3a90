/** For the examples in the OpenAPI document. */
export const SOME_ID = '3f2b8c1e-7a54-4d09-9b6e-0c1d2e3f4a5b';
export const OTHER_ID = '8d41c7a0-52be-4f36-a9d8-6b7c8d9e0f1a';
