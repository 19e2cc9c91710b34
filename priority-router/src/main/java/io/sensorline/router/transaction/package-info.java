/** Output, offsets and resend state, committed together or not at all. */
@NullMarked
package io.sensorline.router.transaction;

import org.jspecify.annotations.NullMarked;
