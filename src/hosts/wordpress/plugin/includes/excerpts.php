<?php

// WordPress leaves our blocks and shortcodes out of an excerpt. If nothing else is there, their plain words go in.

declare(strict_types=1);

namespace HelpYourNeighbor;

defined('ABSPATH') || exit;

const ALLOW_BLOCKS = __NAMESPACE__ . '\allow_blocks_in_excerpt';

/**
 * @param string[] $names
 * @return string[]
 */
function allow_blocks_in_excerpt(array $names): array
{
    return [...array_values($names), ...preg_filter('~^~', 'help-your-neighbor/', array_values(TAGS))];
}

function is_in_excerpt(): bool
{
    return has_filter('excerpt_allowed_blocks', ALLOW_BLOCKS) !== false;
}

/**
 * @param string|null $excerpt
 * @param \WP_Post|null $post
 * @return string|null
 */
function fill_empty_excerpt($excerpt, $post = null)
{
    if (trim((string) $excerpt) !== '' || !has_game($post->post_content ?? '')) {
        return $excerpt;
    }
    $keep_shortcodes = fn (array $stripped): array => array_diff($stripped, array_keys(SHORTCODES));
    add_filter('excerpt_allowed_blocks', ALLOW_BLOCKS);
    add_filter('strip_shortcodes_tagnames', $keep_shortcodes);
    $excerpt = wp_trim_excerpt('', $post);
    remove_filter('excerpt_allowed_blocks', ALLOW_BLOCKS);
    remove_filter('strip_shortcodes_tagnames', $keep_shortcodes);
    return $excerpt;
}
