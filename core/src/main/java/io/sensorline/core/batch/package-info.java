/** A batch on its way from a gateway to a router: what the raw topics hold. */
@NullMarked
package io.sensorline.core.batch;

import org.jspecify.annotations.NullMarked;
