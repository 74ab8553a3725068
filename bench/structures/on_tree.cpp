#include <algorithm>
using namespace std;

struct TreeNode {
    int val;
    TreeNode *left, *right;
};

int largest(TreeNode *root) {
    return root ? max({root->val, largest(root->left), largest(root->right)}) : 0;
}
