<?php

// Installs a throw-away WordPress. Its arguments are the site's folder and everybody's password.

declare(strict_types=1);

[, $folder, $password] = $argv;

define('WP_INSTALLING', true);

/** It would send a welcome. */
function wp_mail(): bool
{
    return true;
}

require "$folder/wp-load.php";
require "$folder/wp-admin/includes/upgrade.php";

add_filter('pre_http_request', fn () => new WP_Error('offline', 'This site makes no requests.'));
wp_install('Family games', 'admin', 'admin@example.com', false, '', $password);
switch_theme('twentytwentythree');
foreach (['author', 'contributor'] as $role) {
    wp_insert_user(['user_login' => $role, 'user_pass' => $password, 'role' => $role]);
}
