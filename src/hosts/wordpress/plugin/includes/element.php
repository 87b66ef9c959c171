<?php

// Writes an element's HTML, for a block and for a shortcode alike.

declare(strict_types=1);

namespace HelpYourNeighbor;

defined('ABSPATH') || exit;

/** A widget may be printed while a post's content is, as a box under the article. */
const WIDGET_FILTERS = ['widget_block_content', 'widget_text_content', 'widget_text'];

/** @return string[] The attributes that an element takes. The build lists them from the element's source. */
function attribute_names(string $tag): array
{
    static $names = null;
    $names ??= wp_json_file_decode(dirname(PLUGIN_FILE) . '/attributes.json', ['associative' => true]);
    return $names[$tag];
}

/** Square brackets are escaped too, or a caption could run a shortcode. */
function escape(string $text): string
{
    return strtr(htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8'), ['[' => '&#91;', ']' => '&#93;']);
}

/** The address of the post whose own content is being printed, if one is. Each page of a long post has its own. */
function content_address(): string
{
    global $multipage, $page, $wp_rewrite;
    $is_content = doing_filter('the_content') && !array_filter(WIDGET_FILTERS, 'doing_filter');
    $address = $is_content ? (string) get_permalink() : '';
    if (!$address || !$multipage || $page < 2) {
        return $address;
    }
    return $wp_rewrite->using_permalinks() && !wp_parse_url($address, PHP_URL_QUERY)
        ? trailingslashit($address) . user_trailingslashit((string) $page, 'single_paged')
        : add_query_arg('page', $page, $address);
}

/**
 * @param array<string, string> $attributes
 * @return array<string, string>
 */
function filter_attributes(string $tag, array $attributes): array
{
    $attributes['lang'] = ($attributes['lang'] ?? '') ?: language_tag(determine_locale());
    $attributes += array_filter(['permalink' => content_address()]);
    /**
     * Sets attributes for the whole site, on blocks and shortcodes alike.
     *
     * @param array<string, string> $attributes Each name, with its text unescaped.
     * @param string $tag help-your-neighbor or help-your-neighbor-odds.
     */
    $filtered = apply_filters('help_your_neighbor_attributes', $attributes, $tag);
    if (is_array($filtered) && !preg_grep('~^[a-z][\w-]*$~iD', array_keys($filtered), PREG_GREP_INVERT)) {
        // As in HTML, true is a bare attribute, and false or null is none.
        $given = array_filter($filtered, fn ($value): bool => is_scalar($value) && $value !== false);
        return array_map(fn ($value): string => $value === true ? '' : (string) $value, $given);
    }
    $message = __('The filter must return an array of values by attribute name.', 'help-your-neighbor');
    _doing_it_wrong('help_your_neighbor_attributes', esc_html($message), '');
    return $attributes;
}

/**
 * @param array<string, string> $attributes As text.
 * @param string $children HTML.
 */
function render_element(string $tag, array $attributes, string $children): string
{
    $attributes = filter_attributes($tag, $attributes);
    enqueue_element($attributes['lang'] ?? '');
    add_filter('wp_kses_allowed_html', __NAMESPACE__ . '\allow_tags', 10, 2);
    $html = '';
    foreach ($attributes as $name => $value) {
        $html .= sprintf(' %s="%s"', $name, escape($value));
    }
    return "<$tag$html>$children</$tag>";
}
