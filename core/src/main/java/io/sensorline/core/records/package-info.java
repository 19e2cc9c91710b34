/** The JSON records of the topics that users read. docs/asyncapi.yaml describes them. */
@NullMarked
package io.sensorline.core.records;

import org.jspecify.annotations.NullMarked;
