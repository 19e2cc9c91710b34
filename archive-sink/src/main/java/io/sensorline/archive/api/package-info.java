/** History over HTTP, and the formats that it is exported in. */
@NullMarked
package io.sensorline.archive.api;

import org.jspecify.annotations.NullMarked;
