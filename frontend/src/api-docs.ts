/** The entry point of /docs, which is Swagger UI. */

import "./api-docs.css";
import swaggerUi from "swagger-ui-dist/swagger-ui-es-bundle.js";

swaggerUi({ url: "./openapi.json", dom_id: "#docs", validatorUrl: null, defaultModelsExpandDepth: 0 });
