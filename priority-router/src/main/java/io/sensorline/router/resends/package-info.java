/** Knows a batch that has been routed before. */
@NullMarked
package io.sensorline.router.resends;

import org.jspecify.annotations.NullMarked;
