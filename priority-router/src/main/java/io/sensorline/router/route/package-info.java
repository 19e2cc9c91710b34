/** What becomes of one batch: readings, urgent readings, rejects and metadata. */
@NullMarked
package io.sensorline.router.route;

import org.jspecify.annotations.NullMarked;
