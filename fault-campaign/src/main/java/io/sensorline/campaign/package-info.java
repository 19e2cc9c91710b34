/** The fault campaign: load, one fault after another, and a verdict. It knows the product only from outside. */
@NullMarked
package io.sensorline.campaign;

import org.jspecify.annotations.NullMarked;
