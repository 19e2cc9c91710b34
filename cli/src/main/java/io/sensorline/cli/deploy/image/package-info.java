/** Container images of the package's programs, made with Jib. */
@NullMarked
package io.sensorline.cli.deploy.image;

import org.jspecify.annotations.NullMarked;
