version: 1
language: php
library: WordPress's functions that escape and clean text
sanitisers:
  - symbol:
      - "esc_{html,attr}{,__,_x}"
      - esc_textarea
      - esc_xml
      - wp_specialchars
      - _wp_specialchars
      - attribute_escape
      - format_to_edit
    classes: [xss]
    html: true
  - symbol:
      - "{esc_url,esc_js,clean_url,js_escape,wp_nonce_url,wp_json_encode,urlencode_deep,rawurlencode_deep}"
      - "{checked,selected,disabled,wp_nonce_field,get_submit_button,paginate_links,get_avatar,wp_dropdown_pages}"
      - "{get_the_title,get_the_content,get_the_excerpt,get_the_post_thumbnail,wp_get_attachment_image,wc_price}"
      - "{get_bloginfo,get_search_query,wp_get_attachment_url,wp_get_attachment_image_src}"
    classes: [xss]
  # These leave quotes as they are, so they are no defence inside an attribute.
  - symbol:
      - "{sanitize_text_field,sanitize_textarea_field,wp_strip_all_tags,wp_filter_nohtml_kses,wc_clean}"
      - "{wp_kses,wp_kses_post,wp_kses_data,wp_kses_post_deep,wp_filter_kses,wp_filter_post_kses}"
    classes: [xss]
    without: "<"
  - { symbol: [esc_url_raw, sanitize_url, wp_sanitize_redirect], classes: [xss] }
  - symbol:
      - "{absint,wp_parse_id_list,wp_validate_boolean,rest_sanitize_boolean,number_format_i18n,size_format}"
      - "sanitize_{key,title,title_with_dashes,html_class,hex_color,hex_color_no_hash,file_name,mime_type,locale_name}"
      - "{tag_escape,wp_create_nonce,wp_hash,wp_hash_password,wp_generate_password,wp_unique_filename,wp_check_filetype}"
      - "{date_i18n,wp_date,mysql2date,current_time,human_time_diff,get_the_ID,get_current_user_id,get_post_type}"
      - "{wp_insert_post,wp_update_post,wp_insert_user,wp_insert_attachment,wp_upload_dir,wp_tempnam,download_url}"
    classes: all
  - { symbol: [sanitize_email, sanitize_user], classes: [xss, path] }
  - { symbol: [wp_handle_upload, wp_handle_sideload, wp_upload_bits, wp_basename], classes: [path] }
  - symbol:
      - "{get_permalink,get_the_permalink,get_page_link,get_term_link,get_category_link,get_edit_post_link}"
      - "{wp_login_url,wp_logout_url,get_author_posts_url,menu_page_url}"
    classes: [xss, redirect, ssrf]
  - { symbol: [wp_validate_redirect, wp_get_referer], classes: [redirect] }
  - { symbol: wp_http_validate_url, classes: [ssrf] }
examples:
  - class: xss
    review: true
    flawed: |
      <input value="<?php echo sanitize_text_field($_GET['name']); ?>">
    safe: |
      <input value="<?php echo esc_attr($_GET['name']); ?>"><b><?php echo sanitize_text_field($_GET['name']); ?></b>
  - class: path
    flawed: <?php unlink('/srv/manuals/' . sanitize_text_field($_GET['name']));
    safe: <?php unlink('/srv/manuals/' . sanitize_file_name($_GET['name']));
