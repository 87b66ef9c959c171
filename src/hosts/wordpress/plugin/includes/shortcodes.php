<?php

// The shortcodes, for the classic editor and page builders.

declare(strict_types=1);

namespace HelpYourNeighbor;

defined('ABSPATH') || exit;

/** A value between any quotes that a word processor makes. One ends only before a space, so O’Neil stays whole. */
const CURLY_VALUES = ['~=\s*[“”„«″]([^"]*?)[“”»″"](?=\s|$)~u', '~=\s*[‘’‚′]([^"]*?)[‘’′\'](?=\s|$)~u'];

/** WordPress looks only for tags that are registered. `render_as_typed` then answers before these callbacks. */
function register_shortcodes(): void
{
    foreach (array_keys(TAGS) as $tag) {
        add_shortcode($tag, fn ($attributes): string => render_shortcode($tag, $attributes ?: []));
    }
}

/**
 * WordPress cuts a value in curly quotes at its first space, so ours are read again from what was typed.
 *
 * @param string|false $output
 * @param array<string, string>|string $attributes
 * @param string[] $match
 * @return string|false
 */
function render_as_typed($output, string $tag, $attributes, array $match)
{
    if ($output !== false || !isset(TAGS[$tag])) {
        return $output;
    }
    $typed = htmlspecialchars(html_entity_decode($match[3], ENT_QUOTES, 'UTF-8'), ENT_NOQUOTES, 'UTF-8');
    return render_shortcode($tag, shortcode_parse_atts(preg_replace(CURLY_VALUES, '="$1"', $typed)) ?: []);
}

/**
 * Only someone who can mend the post is told.
 *
 * @param string[] $names
 */
function render_ignored(array $names): string
{
    if (!$names || !get_the_ID() || !current_user_can('edit_post', get_the_ID())) {
        return '';
    }
    /* translators: %s: a list of a shortcode's attributes. */
    $message = __('Only editors see this. The shortcode has no such attribute: %s', 'help-your-neighbor');
    return '<em>' . escape_stored(sprintf($message, implode(', ', $names))) . '</em>';
}

/** @param array<string|int, string> $given A bare flag, such as autoplay, has a number for its key. */
function render_shortcode(string $tag, array $given): string
{
    $link = sprintf(
        '<a href="%s">%s</a>',
        esc_url(get_permalink() ?: home_url('/')),
        esc_html__('This post has an interactive dice game. Open it in a browser.', 'help-your-neighbor')
    );
    if (is_feed()) {
        return $link;
    }
    $attributes = [];
    foreach ($given as $key => $value) {
        $attributes += is_int($key) ? [strtolower($value) => ''] : [$key => $value];
    }
    return render_element($tag, $attributes, "<span slot=\"fallback\"><span data-plain>$link</span></span>")
        . render_ignored(array_diff(array_keys($attributes), attribute_names($tag)));
}
