/** Making an installation's certificates and tokens, and replacing them. */
@NullMarked
package io.sensorline.cli.secrets;

import org.jspecify.annotations.NullMarked;
